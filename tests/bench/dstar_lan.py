"""Prices a real game of dstar between one metered guest and Linux robots, over loopback.

    PYTHONPATH=tests python3 -m bench.dstar_lan [PLAYERS]
"""

import sys
import threading

from bench.meter import TICKS_PER_SECOND, Figures, MeteredPc
from system.lan import user_network
from system.robots import robot_game

ENDLESS_MATCH = ("-auto", "game=match", "kills=any")
ONE_GAME_AT_A_TIME = threading.Lock()  # They need the same port.


def network_game(players=8, seconds=20):
    """The guest's bursts, while its bot and the robots all hunt one another. It takes as long as it says."""
    with (ONE_GAME_AT_A_TIME, robot_game(players - 1, *ENDLESS_MATCH),
          MeteredPc(flags=user_network(), real_time=True) as pc):
        pc.start("demo dstar 10.0.2.2")
        pc.expect(f"dstar: {players} players")
        start = pc.now()
        return pc.between(start, start + seconds * TICKS_PER_SECOND)


if __name__ == "__main__":
    print(Figures.of(network_game(*map(int, sys.argv[1:2])), 20))
