"""Plays systemd's part: prints each line sent to the socket named, until its input ends. Node has no such sockets."""

import select
import socket
import sys

with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as receiver:
    receiver.bind(sys.argv[1])
    print("listening", flush=True)
    while receiver in select.select([receiver, sys.stdin], [], [])[0]:
        print(receiver.recv(4096).decode(), flush=True)
