"""Sends signals to a compiler that is blocked on a pipe while other outputs are pending."""

import fcntl
import os
import pathlib
import signal
import subprocess

# The C array exceeds the pipe's capacity, so the writer blocks until it gets the signal.
ARGUMENTS = "-T cs_6_0 copy.hlsl -Zi -Fo out/a -Fc out/b -Fh pipe"
PIPE_CAPACITY = 4096

os.mkfifo("pipe")
pathlib.Path("lines").write_text(ARGUMENTS)
for name, arguments in (("command", ARGUMENTS.split()), ("batch", ["--batch", "lines"])):
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        pipe = os.open("pipe", os.O_RDWR)
        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_CAPACITY)
        process = subprocess.Popen(["clang-dxc", *arguments],
                                   preexec_fn=lambda: signal.signal(signal_number, signal.SIG_DFL))
        os.read(pipe, 1)
        process.send_signal(signal_number)
        print(f"{name}: {signal.Signals(-process.wait()).name}, files:", *os.listdir("out"))
        os.close(pipe)
