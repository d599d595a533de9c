// For a Multiboot loader that ran under UEFI, or on other firmware that is not a PC BIOS.
#pragma once

// Says so on COM1, and on the screen if the loader has described one. It needs no bss, and must come before paging.
[[noreturn]] void stop_for_lack_of_bios(const void* multiboot_report);
