"""Galèrapagos, the solo challenge: five castaways, twelve rounds and a raft to build."""
