#!/usr/bin/env python3
"""Usage: lossy_link.py HOST_NAMESPACE GUEST_NAMESPACE [DELAY_MS [LOSS_PERCENT]]

Joins two network namespaces, as 10.8.0.1 and 10.8.0.2, by a link that delays (50 ms) and loses (2%)
packets each way. On SIGINT or SIGTERM it prints how evenly a game's steps reached the guest.
It needs root, and works where the kernel has no netem.
"""

import fcntl
import os
import random
import re
import select
import signal
import statistics
import struct
import subprocess
import sys
import time
from collections import deque

TUNSETIFF = 0x400454CA
IFF_TUN_WITHOUT_HEADER = 0x1001
STEP = re.compile(rb'"game":(\d+),"step":(\d+),"type":"step"')


def open_end(namespace: str, address: str) -> int:
    end = os.open("/dev/net/tun", os.O_RDWR)
    name = f"lossy{end}"
    fcntl.ioctl(end, TUNSETIFF, struct.pack("16sH", name.encode(), IFF_TUN_WITHOUT_HEADER))
    subprocess.run(["ip", "link", "set", name, "netns", namespace], check=True)
    subprocess.run(["ip", "-n", namespace, "address", "add", address, "dev", name], check=True)
    subprocess.run(["ip", "-n", namespace, "link", "set", name, "up"], check=True)
    return end


def relay(ends: list[int], delay: float, loss: float, arrivals: dict[tuple[int, int], float]) -> None:
    under_way: deque[tuple[float, int, bytes]] = deque()
    while True:
        wait = max(0.0, under_way[0][0] - time.monotonic()) if under_way else None
        for end in select.select(ends, [], [], wait)[0]:
            packet = os.read(end, 65536)
            if random.random() >= loss:
                under_way.append((time.monotonic() + delay, ends[1 - ends.index(end)], packet))
        while under_way and under_way[0][0] <= time.monotonic():
            due, end, packet = under_way.popleft()
            os.write(end, packet)
            for game, step in STEP.findall(packet):
                arrivals.setdefault((int(game), int(step)), due)


def report(arrivals: dict[tuple[int, int], float]) -> None:
    gaps = sorted(
        1000 * (at - arrivals[game, step - 1])
        for (game, step), at in arrivals.items()
        if (game, step - 1) in arrivals
    )
    if gaps:
        print(
            f"{len(gaps)} gaps between steps: median {statistics.median(gaps):.0f} ms, "
            f"95th percentile {gaps[len(gaps) * 95 // 100]:.0f} ms, longest {gaps[-1]:.0f} ms"
        )


def main(host: str, guest: str, delay_ms: str = "50", loss_percent: str = "2") -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    ends = [open_end(host, "10.8.0.1/24"), open_end(guest, "10.8.0.2/24")]
    arrivals: dict[tuple[int, int], float] = {}
    try:
        relay(ends, float(delay_ms) / 1000, float(loss_percent) / 100, arrivals)
    except KeyboardInterrupt:
        report(arrivals)


if __name__ == "__main__":
    if not 3 <= len(sys.argv) <= 5:
        sys.exit(__doc__)
    main(*sys.argv[1:])
