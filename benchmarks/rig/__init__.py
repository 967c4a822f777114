"""Throwaway servers, sites and players on loopback, for benchmarks, drills and tests."""
