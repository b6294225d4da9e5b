// A plugin for qemu-aarch64 under which a program's CPU clocks count its instructions, so that the
// benchmark's programs need no change. The kernel's work counts for nothing, and nor does that of other
// processes.
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <ctime>

// Version 1 of qemu's interface for plugins. Debian 12 ships no header for it.
extern "C" {
using PluginId = std::uint64_t;
struct Block;
struct Instruction;
using Word = std::uint64_t;

int qemu_plugin_version = 1;
std::size_t qemu_plugin_tb_n_insns(const Block*);
Instruction* qemu_plugin_tb_get_insn(const Block*, std::size_t index);
Word qemu_plugin_insn_vaddr(const Instruction*);
void* qemu_plugin_insn_haddr(const Instruction*);
void qemu_plugin_register_vcpu_tb_trans_cb(PluginId, void (*)(PluginId, Block*));
void qemu_plugin_register_vcpu_tb_exec_cb(Block*, void (*)(unsigned, void*), int flags, void* data);
void qemu_plugin_register_vcpu_syscall_cb(PluginId, void (*)(PluginId, unsigned, std::int64_t, Word, Word,
                                                             Word, Word, Word, Word, Word, Word));
void qemu_plugin_register_vcpu_syscall_ret_cb(PluginId,
                                              void (*)(PluginId, unsigned, std::int64_t, std::int64_t));
}

namespace {

// The programs run until enough CPU time has passed. With no noise to hide, a slow processor keeps that
// short.
constexpr std::uint64_t kNanosecondsPerInstruction = 10;
constexpr std::int64_t kClockGettime = 113;

struct GuestTime {
    std::uint64_t seconds, nanoseconds;
};

// Each of the guest's threads runs on one of qemu's.
struct Thread {
    std::uint64_t instructions;
    clockid_t clock;  // The arguments of the system call that it is in.
    Word time_address;
};

[[gnu::tls_model("initial-exec")]] thread_local Thread thread;
std::atomic<std::uint64_t> all_instructions;
std::atomic<std::uintptr_t> guest_base;

void on_block(unsigned, void* length) {
    thread.instructions += reinterpret_cast<std::uintptr_t>(length);
    all_instructions.fetch_add(reinterpret_cast<std::uintptr_t>(length), std::memory_order_relaxed);
}

void on_translation(PluginId, Block* block) {
    const Instruction* first = qemu_plugin_tb_get_insn(block, 0);
    guest_base =
        reinterpret_cast<std::uintptr_t>(qemu_plugin_insn_haddr(first)) - qemu_plugin_insn_vaddr(first);
    void* length = reinterpret_cast<void*>(qemu_plugin_tb_n_insns(block));
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_block, 0, length);
}

void on_call(PluginId, unsigned, std::int64_t, Word first, Word second, Word, Word, Word, Word, Word, Word) {
    thread.clock = static_cast<clockid_t>(first);
    thread.time_address = second;
}

// The CPU clocks of other processes have negative numbers.
void on_return(PluginId, unsigned, std::int64_t call, std::int64_t result) {
    if (call != kClockGettime || result != 0) return;
    std::uint64_t instructions = 0;
    if (thread.clock == CLOCK_THREAD_CPUTIME_ID)
        instructions = thread.instructions;
    else if (thread.clock == CLOCK_PROCESS_CPUTIME_ID)
        instructions = all_instructions;
    else if (thread.clock >= 0)
        return;
    const std::uint64_t nanoseconds = instructions * kNanosecondsPerInstruction;
    auto* time = reinterpret_cast<GuestTime*>(guest_base + thread.time_address);
    *time = {nanoseconds / 1'000'000'000, nanoseconds % 1'000'000'000};
}

}  // namespace

extern "C" int qemu_plugin_install(PluginId id, const void*, int, char**) {
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    qemu_plugin_register_vcpu_syscall_cb(id, on_call);
    qemu_plugin_register_vcpu_syscall_ret_cb(id, on_return);
    return 0;
}
