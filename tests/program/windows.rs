//! The shell and the console of Windows. CI runs these under Wine.

use crate::desk::Desk;

#[test]
fn wildcards_are_expanded_and_brackets_are_not_wild() {
    let desk = Desk::new();
    for name in ["[BOJ] 과제/a.in", "[BOJ] 과제/b.IN", "c[1].in"] {
        desk.write(name, "1 1\n1\n");
    }
    desk.write("c1.in", "1 2\n11\n");
    let ran = desk.run(r"solve coin '[BOJ] 과제\*.in' c[1].in").exits(0);
    assert_eq!(ran.stdout, "[BOJ] 과제\\a.in: 1\n[BOJ] 과제\\b.IN: 1\nc[1].in: 1\n");
    desk.run("solve coin *.txt").refuses("*.txt: no such file");
    desk.run("solve coin examples").refuses("it is a folder");
}

#[test]
fn a_korean_console_gets_its_pictures_in_ascii() {
    use std::os::windows::process::CommandExt;

    let desk = Desk::new();
    let draw = |page: u32, terminal: Option<&str>| {
        let explain = r"explain ladder examples\ladder\example.in";
        let mut shell = desk.command("cmd");
        shell.raw_arg(format!(r#"/c "chcp {page} >nul & "%LADDERHOP%" {explain} >drawn""#));
        shell.env("LADDERHOP", std::path::absolute(crate::desk::PROGRAM).unwrap());
        shell.env_remove("WT_SESSION").env_remove("TERM_PROGRAM");
        shell.envs(terminal.map(|name| ("WT_SESSION", name)));
        // A console of its own, as the code page belongs to the console.
        shell.creation_flags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
        assert!(shell.status().unwrap().success());
        desk.read("drawn")
    };
    assert!(draw(949, None).contains("+---+"));
    assert!(draw(949, Some("1")).contains("├───┤") && draw(437, None).contains("├───┤"));
}
