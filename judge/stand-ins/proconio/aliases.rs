// Standard input never waits for more than it needs, so one way of reading serves all of these.
pub use {stand_in_input as input_interactive, stand_in_input as input_once};
pub use {stand_in_read_value as read_value_interactive, stand_in_read_value as read_value_once};
