//! `crosier play`: a game in the terminal.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::MatchError;
use super::contestant::Contestant;
use super::entrant::Entrant;
use super::game::Ending;
use super::host::Host;
use super::options::HostOptions;
use crate::bot::Cancel;
use crate::chess::{Color, Game, Move, MoveError, Outcome, Position, Variant};
use crate::interface::{Input, UciCommandChannel, diagram};
use crate::native::Listener;
use crate::pgn::Record;

const HELP: &str = "Type a move, such as Nf3 or g1f3, or one of: moves, undo, fen, resign, quit";
/// Nothing depends on an engine's speed here, so it may overstep its time by this much.
const GRACE: Duration = Duration::from_secs(10);
/// How often the wait for a line looks for Ctrl-C.
const WAIT_SLICE: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Options {
    /// The opponent: level:RATING, bot:COMMAND, or a UCI engine's path or command line
    #[arg(value_name = "[NAME=]PLAYER", default_value = "level:1200")]
    opponent: Entrant,
    /// Gives you the black pieces
    #[arg(long)]
    black: bool,
    /// Starts from this position
    #[arg(long)]
    fen: Option<String>,
    /// An engine's time for each move
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    movetime: u32,
    #[command(flatten)]
    host: HostOptions,
}

/// Why the game is over.
enum End {
    Decided(Ending),
    Resigned,
    /// The person has left, and the game has no result.
    Left,
}

/// Plays one game, and ends by writing it as PGN.
pub fn run(
    options: &Options,
    cancel: &Cancel,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> Result<(), Box<dyn Error>> {
    let host = &Host::new(&options.host, cancel)?;
    let side = if options.black { Color::Black } else { Color::White };
    let start = match (&options.fen, options.host.variant()) {
        (Some(fen), variant) => Position::from_fen(fen, variant)?,
        (None, Variant::Chess960) => Position::chess960((host.seed_for(0, side) % 960) as u16),
        (None, Variant::Standard) => Position::default(),
    };
    if start.needs_chess960() && options.host.variant() == Variant::Standard {
        return Err("the position is Chess960, which needs --chess960".into());
    }
    let mut entrant = options.opponent.clone();
    host.admit(&mut entrant)?;
    let mut opponent = Contestant::new(host, &entrant, entrant.name.clone());
    let started = opponent.new_game(host.seed_for(0, !side));
    started.map_err(|cause| MatchError::Contestant { name: entrant.name.clone(), cause })?;

    let (sender, lines) = mpsc::sync_channel(0);
    Listener(input).listen(move |line| sender.send(line).is_ok());
    let mut terminal = Terminal { game: start.into(), side, cancel, lines, output };
    writeln!(terminal.output, "You have {side} against {}.\n{HELP}", entrant.name)?;
    let end = terminal.play(&mut opponent, &entrant.name, options.movetime)?;

    let mut players = [("You", None); 2];
    players[(!side).index()] = (&entrant.name, entrant.elo());
    let mut record = Record { tags: host.tags("Crosier game", players), ..(&terminal.game).into() };
    match end {
        End::Decided(ending) => ending.conclude(&mut record),
        End::Resigned => record.tags.set("Result", Outcome::result_of(Some(!side))),
        End::Left => {}
    }
    let saved = host.save(&record);
    write!(terminal.output, "\n{record}")?;
    Ok(saved?)
}

struct Terminal<'a, W> {
    game: Game,
    /// The person's colour.
    side: Color,
    cancel: &'a Cancel,
    lines: Receiver<Input>,
    output: W,
}

impl<W: Write> Terminal<'_, W> {
    fn play(&mut self, opponent: &mut Contestant, name: &str, movetime: u32) -> io::Result<End> {
        let limits = format!("movetime {movetime}");
        let timeout = Duration::from_millis(movetime.into()) + GRACE;
        let ending = loop {
            if let Some(outcome) = self.game.outcome() {
                self.draw()?;
                break Ending::OnBoard(outcome);
            }
            if self.game.position().turn() == self.side {
                match self.take_turn()? {
                    Some(end) => return Ok(end),
                    None => continue,
                }
            }
            match opponent.choose(&self.game, &limits, timeout) {
                Ok((mv, _)) => self.announce(name, mv)?,
                Err(_) if self.cancel.is_set() => return Ok(End::Left),
                Err(forfeit) => break Ending::Forfeit(forfeit),
            }
        };
        let verdict = match ending.winner() {
            Some(winner) if winner == self.side => "You win",
            Some(_) => "You lose",
            None => "Draw",
        };
        writeln!(self.output, "{verdict}: {}", ending.reason())?;
        if let Ending::Forfeit(forfeit) = &ending
            && let Some(advice) = forfeit.advice
        {
            writeln!(self.output, "hint: {advice}")?;
        }
        Ok(End::Decided(ending))
    }

    /// Obeys the person's lines, until one is a move or ends the game.
    fn take_turn(&mut self) -> io::Result<Option<End>> {
        self.draw()?;
        loop {
            write!(self.output, "{} ", self.move_number())?;
            self.output.flush()?;
            let Some(line) = self.read_line() else {
                return writeln!(self.output).map(|()| Some(End::Left));
            };
            let position = self.game.position();
            match line.trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" => return Ok(Some(End::Left)),
                "resign" => return Ok(Some(End::Resigned)),
                "help" | "?" => writeln!(self.output, "{HELP}")?,
                "fen" => writeln!(self.output, "{position}")?,
                "moves" => writeln!(self.output, "{}", legal_moves(position))?,
                "undo" => self.undo()?,
                _ => match read_move(position, line.trim()) {
                    Ok(mv) => {
                        self.game.play(mv);
                        return Ok(None);
                    }
                    Err(cause) => writeln!(self.output, "{cause}; try moves, or help")?,
                },
            }
        }
    }

    /// The next line, unless the input has ended or Ctrl-C was pressed.
    fn read_line(&self) -> Option<String> {
        while !self.cancel.is_set() {
            match self.lines.recv_timeout(WAIT_SLICE) {
                Ok(Input::Line(line) | Input::Unreadable { start: line, .. }) => return Some(line),
                Err(RecvTimeoutError::Timeout) => {}
                _ => break,
            }
        }
        None
    }

    /// Takes back the opponent's move, and the person's before it.
    fn undo(&mut self) -> io::Result<()> {
        if self.game.moves().len() < 2 {
            return writeln!(self.output, "You have no move to take back");
        }
        self.game.undo();
        self.game.undo();
        self.draw()
    }

    fn announce(&mut self, name: &str, mv: Move) -> io::Result<()> {
        let san = self.game.position().to_san(mv);
        writeln!(self.output, "{name} plays {} {san}", self.move_number())?;
        self.game.play(mv);
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let lines: Vec<_> = diagram(self.game.position(), self.side).collect();
        writeln!(self.output, "\n{}\n", lines.join("\n"))
    }

    fn move_number(&self) -> String {
        let position = self.game.position();
        let dots = if position.turn() == Color::White { "." } else { "..." };
        format!("{}{dots}", position.fullmove_number())
    }
}

/// People also type a piece's letter in lower case. A `b` is a pawn's file if it can be.
fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    position.parse_move(text).or_else(|cause| {
        let (letter, rest) = text.split_at_checked(1).ok_or_else(|| cause.clone())?;
        position.parse_move(&(letter.to_ascii_uppercase() + rest)).map_err(|_| cause)
    })
}

fn legal_moves(position: &Position) -> String {
    let mut moves: Vec<_> = position.legal_moves().iter().map(|&mv| position.to_san(mv)).collect();
    moves.sort_unstable();
    moves.join(" ")
}
