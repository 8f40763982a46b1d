"""What delivery delivers: the messages of tables, the cards of tournaments, and notices."""
