"""What delivery delivers: the messages of tables, and the cards of tournaments."""
