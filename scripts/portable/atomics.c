// On 64-bit ARM, zig's libc++ does its atomic operations through these, and libgcc_s has none of them.
#ifdef __aarch64__

#define FUNCTION(type, name, parameters)                    \
    type own_##name parameters __asm__("__aarch64_" #name); \
    type own_##name parameters

#define OPERATIONS(type, suffix)                                          \
    FUNCTION(type, ldadd##suffix, (type value, type * at)) {              \
        return __atomic_fetch_add(at, value, __ATOMIC_SEQ_CST);           \
    }                                                                     \
    FUNCTION(type, ldset##suffix, (type value, type * at)) {              \
        return __atomic_fetch_or(at, value, __ATOMIC_SEQ_CST);            \
    }                                                                     \
    FUNCTION(type, ldclr##suffix, (type value, type * at)) {              \
        return __atomic_fetch_and(at, ~value, __ATOMIC_SEQ_CST);          \
    }                                                                     \
    FUNCTION(type, ldeor##suffix, (type value, type * at)) {              \
        return __atomic_fetch_xor(at, value, __ATOMIC_SEQ_CST);           \
    }                                                                     \
    FUNCTION(type, swp##suffix, (type value, type * at)) {                \
        return __atomic_exchange_n(at, value, __ATOMIC_SEQ_CST);          \
    }                                                                     \
    FUNCTION(type, cas##suffix, (type expected, type value, type * at)) { \
        return __sync_val_compare_and_swap(at, expected, value);          \
    }

#define ORDERS(type, bytes)         \
    OPERATIONS(type, bytes##_relax) \
    OPERATIONS(type, bytes##_acq) OPERATIONS(type, bytes##_rel) OPERATIONS(type, bytes##_acq_rel)

ORDERS(__UINT8_TYPE__, 1)
ORDERS(__UINT16_TYPE__, 2)
ORDERS(__UINT32_TYPE__, 4)
ORDERS(__UINT64_TYPE__, 8)
#endif
