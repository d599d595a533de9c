#include "kernel/x86/cpu.h"
#include "kernel/x86/panic.h"

namespace panic {
namespace {

Span<const Output> outputs_left;

}  // namespace

void set_outputs(Span<const Output> outputs) { outputs_left = outputs; }

void deliver(StringView report) {
    while (!outputs_left.empty()) {
        const Output output = outputs_left[0];
        outputs_left = outputs_left.subspan(1);
        output(report);
    }
    halt_for_ever();
}

}  // namespace panic
