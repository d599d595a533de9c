# One system test starts the kernel from GRUB under UEFI firmware, where it must say that it needs a BIOS.

TEST_NEEDS += need-uefi
