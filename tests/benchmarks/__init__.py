"""Benchmarks, as ratios from one run: `python -m tests.benchmarks [NAME ...]`."""
