"""The camp chief, our variant: the player gives out the chores, and may push their luck in the jungle."""
