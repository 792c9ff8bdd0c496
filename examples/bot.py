"""A program for a duel:  arcade nim duel 'run:python3 examples/bot.py' hard --heaps 3,5,7 --take any

At each turn it reads one line of JSON, and prints one of the legal moves. In Nim with several heaps, where any
number of tokens may be taken, it leaves heaps whose xor is 0 if it can. Otherwise it moves at random.
"""
import json
import random
import sys


def move_to_zero_nim_sum(heaps):
    """Returns "HEAP COUNT" for a move that makes the xor of the heaps 0, or None if there is no such move."""
    nim_sum = 0
    for heap in heaps:
        nim_sum ^= heap
    for number, heap in enumerate(heaps, start=1):
        tokens_to_leave = heap ^ nim_sum
        if tokens_to_leave < heap:
            return f"{number} {heap - tokens_to_leave}"
    return None


def choose(turn):
    if turn["game"] == "nim" and turn["take"] == "any" and len(turn["heaps"]) > 1:
        move = move_to_zero_nim_sum(turn["heaps"])
        if move is not None:
            return move
    return random.choice(turn["moves"])


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
