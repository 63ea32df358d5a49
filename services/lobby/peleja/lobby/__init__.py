"""Rooms, festivals and their results, cordels, challenges and the Desafio's days."""
