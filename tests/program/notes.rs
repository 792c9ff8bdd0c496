//! Input that may have been meant otherwise keeps its meaning, and gets a note. Ordinary ways to write it are accepted.

use crate::home::Home;

#[test]
fn doubtful_input_gets_a_note_on_standard_error() {
    for (arguments, input, printed, note) in [
        ("coins solve --file -", "Name,Value\nA,5\nB,25\nC,10\n,40\n", "4 coins", "total of the others"),
        ("coins solve --file -", "Name;Wert\nA;5\nB;25\nGesamt;30\n", "3 coins", "total of the others"),
        ("coins solve --file -", "5\n25\n10\n40\n", "4 coins", "total of the others"),
        ("chomp solve --size 4,3", "", "second player wins", "is 4x3"),
        ("chomp solve --size 5", "", "first player wins", "is 5x5"),
        ("medley solve --games chomp~--size~4,3", "", "second player wins", "is 4x3"),
        ("puzzles --sheet 3 --part answers", "", "Answers", "--seed"),
        ("nim table --misere", "", "0 0 wins", "normal play"),
    ] {
        let output = Home::new().run_with(arguments, input);
        assert_eq!(output.status, Some(0), "{output:?}");
        assert!(output.out.contains(printed), "{output:?}");
        assert!(output.err.contains(note), "{output:?}");
    }
}

#[test]
fn ways_of_writing_one_thing_give_one_answer_and_no_note() {
    let same_things: [&[&str]; 4] = [
        &["chomp solve --size 4x7", "chomp solve --size 4 x 7", "chomp solve --size 4 X7", "chomp solve --size 4 by 7"],
        &["chomp solve --rows 4,3", "chomp solve --rows 4 3"],
        &["euclid solve --pair 25,7", "euclid solve --pair 25 by 7", "euclid solve --pair 25×7"],
        &[
            "kayles solve --code 0.137",
            "kayles solve --code 0·137",
            "kayles solve --code ·137",
            "kayles solve --code Dawson's~Chess",
            "kayles solve --code Dawson’s~chess",
        ],
    ];
    for commands in same_things {
        let expected = Home::new().run(commands[0]).out;
        for command in commands {
            let output = Home::new().run(command);
            assert_eq!(output.out, expected, "{command}: {output:?}");
            assert_eq!(output.err, "", "{command}");
        }
    }
}

#[test]
fn a_refusal_calls_a_size_what_its_game_calls_it() {
    let home = Home::new();
    home.run("kayles solve --rows a").assert_refused("is not a row");
    home.run("chomp solve --rows a").assert_refused("is not a row");
    home.run("euclid solve --pair a,b").assert_refused("is not a side");
}
