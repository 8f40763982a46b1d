"""Whether large work in one server holds up a bystander in another."""
