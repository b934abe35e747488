// QEMU plugin. For each block it hashes, in order, the block that ran before it and every address
// that it touched. Walking backwards, those lists give the whole trace; and a hash that differs
// between two runs says where they differ. The file out= gets "address hash" for each block.
//
// Debian ships no plugin header, so the calls used (API version 1, QEMU 6 to 8) are declared here.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef uint64_t plugin_id;
struct block;
struct instruction;
size_t qemu_plugin_tb_n_insns(const struct block *);
uint64_t qemu_plugin_tb_vaddr(const struct block *);
struct instruction *qemu_plugin_tb_get_insn(const struct block *, size_t);
void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id, void (*)(plugin_id, struct block *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct block *, void (*)(unsigned, void *), int, void *);
void qemu_plugin_register_vcpu_mem_cb(struct instruction *,
                                      void (*)(unsigned, uint32_t, uint64_t, void *), int, int,
                                      void *);
void qemu_plugin_register_atexit_cb(plugin_id, void (*)(plugin_id, void *), void *);
enum { NO_REGISTERS = 0, READS_AND_WRITES = 3 };

typedef struct {
    uint64_t address, hash;
} history;

int qemu_plugin_version = 1;
static history histories[1 << 20], *end = histories, *current = histories;
static FILE *out;

static void note(history *block, uint64_t event) {
    uint64_t mixed = (block->hash + event) * 0x9e3779b97f4a7c15;
    block->hash = mixed ^ mixed >> 32;
}

static void executed(unsigned thread, void *block) {
    (void)thread;
    note(block, current->address);
    current = block;
}

static void touched(unsigned thread, uint32_t kind, uint64_t address, void *block) {
    (void)thread, (void)kind;
    note(block, address);
}

static void translated(plugin_id id, struct block *block) {
    (void)id;
    if (end == histories + sizeof histories / sizeof *histories) abort();
    end->address = qemu_plugin_tb_vaddr(block);
    qemu_plugin_register_vcpu_tb_exec_cb(block, executed, NO_REGISTERS, end);
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++)
        qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(block, i), touched, NO_REGISTERS,
                                         READS_AND_WRITES, end);
    end++;
}

static void finished(plugin_id id, void *data) {
    (void)id, (void)data;
    for (history *block = histories; block < end; block++)
        fprintf(out, "0x%" PRIx64 " %" PRIx64 "\n", block->address, block->hash);
    if (fclose(out)) abort();
}

int qemu_plugin_install(plugin_id id, const void *info, int argc, char **argv) {
    (void)info;
    if (argc != 1 || strncmp(argv[0], "out=", 4) || !(out = fopen(argv[0] + 4, "w"))) return 1;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    qemu_plugin_register_atexit_cb(id, finished, NULL);
    return 0;
}
