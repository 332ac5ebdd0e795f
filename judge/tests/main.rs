//! All of the project's tests, but for each solution's sample.

mod harness;

/// For its unit tests. The stand-in is text to the judge, and not among its modules.
#[path = "../stand-in/stand_in_digits.rs"]
mod stand_in_digits;

/// The judge as its user meets it: each test runs the binary in a folder of its own.
mod commands {
    mod cases;
    mod checks;
    mod clipboard;
    mod contests;
    mod current;
    mod hands_off;
    mod helpers_by_name;
    mod hosts;
    mod interactive;
    mod kept;
    mod languages;
    mod last_check;
    mod naming;
    mod no_answer;
    mod own_problems;
    mod pointers;
    mod schedule;
    mod stand_ins;
    mod stress;
    mod submit;
    mod verdicts;
}

/// The file to paste does what cargo's build does, or is refused.
mod pasting {
    mod comparing;
    mod confirming;
    mod editions;
    mod examples;
    mod guesses;
    mod judges_build;
    mod libraries;
    mod macros;
    mod random_macros;
    mod refusals;
    mod unused_code;
}

/// From a contest's page to the file to paste.
mod rounds {
    mod listener;
    mod new;
    mod playing;
    mod watching;
}

/// The solutions' answers and input rules, and the cases that they are judged on.
mod solutions {
    mod answers;
    mod builds;
    mod cases;
    mod damaged_input;
    mod dcov_quarantine;
    mod emigration;
    mod input_rules;
    mod madoka_seating;
}
