"""The Desafio: each day's deal and results, and the opening of a try as a match."""
