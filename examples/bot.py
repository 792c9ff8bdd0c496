"""A program for a duel:  arcade nim duel 'run:python3 examples/bot.py' hard --heaps 3,5,7 --take any

At each turn it reads one line of JSON, and prints one of the legal moves.
"""
import json
import random
import sys


def choose(turn):
    if turn["game"] == "nim" and turn["take"] == "any" and len(turn["heaps"]) > 1:
        lonely = 0
        for heap in turn["heaps"]:
            lonely ^= heap
        for number, heap in enumerate(turn["heaps"], start=1):
            if heap ^ lonely < heap:
                return f"{number} {heap - (heap ^ lonely)}"
    return random.choice(turn["moves"])


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
