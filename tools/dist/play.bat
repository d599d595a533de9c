@echo off
rem Plays Phosphor in QEMU. Scores are kept on phosphor.img, beside this script. Any arguments go to QEMU.
setlocal
cd /d "%~dp0"
set "PATH=%PATH%;%ProgramFiles%\qemu"

where /q qemu-system-i386
if errorlevel 1 (
    echo Phosphor needs QEMU, and qemu-system-i386 was not found. README.txt says how to get it.
    goto failed
)

rem Windows lets nothing else write to the image while QEMU has it. This appends nothing.
2>nul (>>phosphor.img (call )) || (
    echo Another Phosphor is using phosphor.img, or it is read-only. Quit that one first, or play from a copy.
    goto failed
)

echo To quit, type 'poweroff' in Phosphor's window.
rem QEMU may refuse to start without an audio device, so the second try is silent.
for %%A in (@AUDIO_DRIVERS@ none) do (
    qemu-system-i386 @MACHINE@ @SOUND_CARD@ -drive if=floppy,format=raw,file=phosphor.img -boot a %* && exit /b 0
)

:failed
pause
exit /b 1
