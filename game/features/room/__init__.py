"""The room: phones as controllers. The party and the quiz borrow its seats."""
