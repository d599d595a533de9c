#include "drivers/board/serial.h"
#include "kernel/base/format.h"
#include "kernel/x86/cpu.h"

void assertion_failed(const char* file, int line) {
    serial::write(format("\r\nPANIC: assertion failed at {}:{}\r\nrestart\r\n", file, line));
    serial::flush();
    halt_for_ever();
}
