"""Prints free loopback ports: python free_ports.py COUNT"""

import socket
import sys


def free_port():
    """Leaves the port in TIME_WAIT, so that the kernel gives it to nobody else while a slow server starts."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return listener.getsockname()[1]


if __name__ == "__main__":
    print(*(free_port() for _ in range(int(sys.argv[1]))))
