"""What one visitor or address may do, and how it is counted."""
