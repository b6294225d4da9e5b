// A stub of libgcc_s.so.1 to link against. glibc itself needs that library, so every system has it.
//
// A process can have one unwinder only. pthread_cancel and a game's own exceptions unwind our frames with
// libgcc_s, and a second unwinder inside our library would misread its state. The stub has no symbol
// versions, and only names that are twenty years old, so the copy that an old game brings will do.
#define STUB(name)                         \
    void stub_##name(void) __asm__(#name); \
    void stub_##name(void) {}

// clang-format off
STUB(_Unwind_DeleteException) STUB(_Unwind_GetLanguageSpecificData) STUB(_Unwind_GetRegionStart)
STUB(_Unwind_RaiseException) STUB(_Unwind_Resume) STUB(_Unwind_Backtrace)

#ifdef __arm__
STUB(_Unwind_Complete) STUB(_Unwind_VRS_Get) STUB(_Unwind_VRS_Set) STUB(__gnu_unwind_frame)
STUB(__aeabi_unwind_cpp_pr0) STUB(__aeabi_unwind_cpp_pr1)
#else
STUB(_Unwind_GetIP) STUB(_Unwind_SetGR) STUB(_Unwind_SetIP)
#endif

// The arithmetic that each processor has no instructions for.
#if defined(__arm__)
STUB(__aeabi_idiv) STUB(__aeabi_idivmod) STUB(__aeabi_uidiv) STUB(__aeabi_uidivmod) STUB(__aeabi_ldivmod)
STUB(__aeabi_uldivmod) STUB(__aeabi_l2d) STUB(__aeabi_l2f) STUB(__aeabi_ul2d) STUB(__aeabi_ul2f)
STUB(__aeabi_d2lz) STUB(__aeabi_d2ulz) STUB(__aeabi_f2lz) STUB(__aeabi_f2ulz)
#elif defined(__i386__)
STUB(__divdi3) STUB(__moddi3) STUB(__udivdi3) STUB(__umoddi3)
#else
STUB(__divti3) STUB(__modti3) STUB(__udivti3) STUB(__umodti3)
#endif

#ifdef __aarch64__
STUB(__addtf3) STUB(__subtf3) STUB(__multf3) STUB(__divtf3) STUB(__eqtf2) STUB(__netf2) STUB(__getf2)
STUB(__gttf2) STUB(__letf2) STUB(__lttf2) STUB(__unordtf2) STUB(__extenddftf2) STUB(__extendsftf2)
STUB(__trunctfdf2) STUB(__trunctfsf2) STUB(__fixtfdi) STUB(__fixtfsi) STUB(__fixunstfdi) STUB(__floatditf)
STUB(__floatsitf) STUB(__floatunditf) STUB(__floatunsitf)
#endif
    // clang-format on
