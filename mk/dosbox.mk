# The system tests also boot the floppy in DOSBox, which shares no code with QEMU or Bochs.

TEST_NEEDS += need-dosbox
