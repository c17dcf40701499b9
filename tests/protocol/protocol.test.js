import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { ENGINES, execute, NATIVE, output, path, readCase } from '../support/programs.js';

const MATE_IN_ONE = '6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1';

for (const [build, engine] of Object.entries(ENGINES)) {
  describe(`the ${build} engine`, () => {
    test('passes the UCI cases', () => {
      const cases = ['run_uci_cases.py', 'uci.json'].map((name) => path('tests/fixtures', name));
      assert.match(output(['python3', ...cases, '--', ...engine]), / 0 failed/);
    });

    test("plays a game through python-chess's client", () => {
      // White has 20,000 nodes a move, and Black 200.
      const result = output(['python3', path('tests/support/python/play_game.py'), ...engine]);
      assert.equal(result, '1-0\n');
    });

    test('has a helper thread whose work reaches the main search', () => {
      // Alone, the main thread always finds the same lines. Only a helper's hash entries change them.
      const linesWith = (threads, depth) => {
        const options = `setoption name Threads value ${threads}`;
        const answers = output([...engine, options, `go depth ${depth}`]);
        assert.match(answers, RegExp(`^info depth ${depth} `, 'm'));
        return answers.match(/ score \w+ \S+| pv .*/g).join();
      };
      assert.equal(linesWith(1, 12), linesWith(1, 12));
      // On a busy machine the helper may start too late for a short search.
      for (const depth of [14, 17, 20]) {
        if (linesWith(2, depth) !== linesWith(1, depth)) return;
      }
      assert.fail('two threads searched exactly as one does');
    });

    test('searches the recorded number of nodes in its bench', () => {
      const line =
        /^bench nodes (\d+) negamax_nodes \d+ quiescence_nodes \d+ time\(s\) [\d.]+s nps \d+\n$/;
      assert.equal(
        Number(output([...engine, 'bench']).match(line)[1]),
        readCase('bench.json').nodes,
      );
    });

    test('runs each argument to its end', () => {
      const answers = output([
        ...engine,
        'go depth 9',
        `position fen ${MATE_IN_ONE}`,
        'go depth 2',
      ]);
      assert.match(answers, /info depth 9 .*\nbestmove .*\n(.*\n)+bestmove b1b8\n$/);
      assert.match(output([...engine, '--version']), /^crosier \d/);
      assert.match(output([...engine, '--help']), /Usage/);
    });

    test('searches a file of commands in full, with or without quit', () => {
      const depths = (input) =>
        [...output(engine, { input }).matchAll(/^info depth (\d+) .*\nbestmove/gm)].map(
          ([, depth]) => Number(depth),
        );
      const searches = 'ucinewgame\nposition startpos\ngo depth 8\n'.repeat(10);
      for (const ending of ['', 'quit\n', 'quit\ngo depth 8\n']) {
        assert.deepEqual(depths(searches + ending), Array(10).fill(8), ending);
      }
      assert.deepEqual(depths(`${searches}go infinite\nquit\n`).slice(0, 10), Array(10).fill(8));
    });

    test('lets a search with any limit outlast the input', () => {
      const last = (name, input) =>
        Number([...output(engine, { input }).matchAll(RegExp(`${name} (\\d+)`, 'g'))].at(-1)[1]);
      assert.equal(last(' depth', 'go depth 11\n'), 11);
      assert.ok(last('nodes', 'go nodes 60000\n') > 20_000);
      assert.equal(last('bench nodes', 'bench nodes 60000\n'), 60_000);
      assert.equal(last('mate', 'position fen r6k/6pp/8/6N1/2Q5/8/6PP/7K w\ngo mate 4\n'), 4);
    });

    test('is stopped by quit or a closed output in a search that has begun, whatever its limit', async () => {
      const closeBoth = ({ stdin, stdout }) => stdin.end(() => stdout.destroy());
      for (const end of [({ stdin }) => stdin.write('quit\n'), closeBoth]) {
        const child = spawn(engine[0], engine.slice(1));
        child.stdin.write('go depth 200\n');
        await once(child.stdout, 'data');
        end(child);
        assert.equal((await once(child, 'exit'))[0], 0);
      }
    });

    test('repeats why a FEN was refused in the last message before its move', () => {
      assert.match(
        output(engine, { input: 'position fen 8/8/8/8/8/8/8/K7 w\ngo depth 1\n' }),
        /there is no position.*Black has no king\nbestmove 0000\n$/,
      );
    });

    test('fails on an argument that holds no command, but not on such a line of input', () => {
      const { status, stderr } = execute([...engine, 'nonsense', 'isready']);
      assert.deepEqual(
        [status, stderr],
        [1, 'error: "nonsense" holds no known command; try help\n'],
      );
      assert.equal(execute(engine, { input: 'nonsense\n' }).status, 0);
    });

    test('takes the documented configuration of lichess-bot', () => {
      const options = readFileSync(path('docs/uci.md'), 'utf8').match(/uci_options:\n([^`]*)/)[1];
      const answer = output(['python3', path('tests/support/python/configure.py'), ...engine], {
        input: options,
      });
      assert.equal(answer, 'b1b8\n');
    });

    test('stops reading while its output is not read, and then loses nothing', async () => {
      const child = spawn(engine[0], engine.slice(1));
      const commands = 4000;
      const isTaken = new Promise((taken) =>
        child.stdin.end(`uci${' '.repeat(500)}\n`.repeat(commands), taken),
      );
      await once(child.stdout, 'readable');
      // That it never takes all cannot be waited for. A slow machine only makes this easier to pass.
      const outcome = await Promise.race([isTaken, setTimeout(2000, 'held back')]);
      const answers = Buffer.concat(await child.stdout.toArray()).toString();
      assert.deepEqual([outcome, answers.match(/uciok/g).length], ['held back', commands]);
    });

    test('keeps errors away from the host of a bot', () => {
      const { stdout, stderr, status } = execute(engine, {
        input: `move e2e5\r\nfen ${MATE_IN_ONE}\r\nget move`,
      });
      assert.deepEqual(
        [stdout, stderr, status],
        ['b1b8\n', 'error: "e2e5" is not a legal move\n', 0],
      );
    });

    test('refuses lines that are too long or not UTF-8', () => {
      const input = Buffer.from(
        `isready\nposition ${'x'.repeat(3e6)}\ndebug \xff\nisready\n`,
        'latin1',
      );
      assert.match(
        output(engine, { input }),
        /^readyok\n.*longer than.*\n.*not valid UTF-8\nreadyok\n$/,
      );
    });

    test('ends quietly when its output is closed', async () => {
      const child = spawn(engine[0], engine.slice(1));
      child.stdout.destroy();
      child.stdin.write('go infinite\n');
      const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
      assert.deepEqual([errors, status], [[], 0]);
    });
  });
}

test('a Hash that cannot be allocated is refused', () => {
  const limited = ['sh', '-c', 'ulimit -v 2000000 && exec "$@"', 'sh', NATIVE];
  const answers = output([...limited, 'setoption name Hash value 8000', 'go depth 1']);
  assert.match(answers, /^info string error: there is not enough memory.*\n.*\nbestmove [a-h]/);
});

test('Threads that cannot be allocated are refused, and any that are accepted can search', () => {
  const limited = ['sh', '-c', 'ulimit -v 1048576 && exec "$@"', 'sh', NATIVE];
  const search = (threads) =>
    output([...limited, `setoption name Threads value ${threads}`, 'go depth 9']);
  assert.match(search(512), /^info string error: there is not enough memory for 512 Threads\n/);
  for (const threads of [8, 16, 32, 128]) assert.match(search(threads), /\nbestmove [a-h]/);
  assert.doesNotMatch(search(2), /error/);
});

test('plain make builds the tunables, and the fast builds leave them out', () => {
  const features = (...args) =>
    output(['make', '--dry-run', ...args], { cwd: path() }).match(/(?<=--features )"\w*"/g);
  assert.deepEqual(features('EXE=name'), ['"tune"']);
  assert.deepEqual(features('FEATURES='), ['""']);
  assert.deepEqual(features('profiled'), ['""', '""']);
});

test('the bridge presents a bot as a UCI engine, and reports its faults', () => {
  const input = `uci\nposition fen ${MATE_IN_ONE}\ngo movetime 100\n`;
  assert.match(
    output([NATIVE, 'bridge', NATIVE], { input }),
    /uciok\ninfo .*score.*\nbestmove b1b8\n$/,
  );
  assert.match(
    output([NATIVE, 'bridge', path('tests/fixtures/bots/rude')], { input }),
    /error: the bot failed.*\nbestmove 0000\n$/,
  );
  assert.match(execute([NATIVE, 'bridge', '/no/such/bot']).stderr, /cannot start it/);
});

test('the binary prints openings as OpenBench asks for them', () => {
  const printed = output([NATIVE, 'genfens 3 seed 7 book None', 'quit']);
  assert.equal(output([NATIVE], { input: 'genfens 3 seed 7 book None extra\n' }), printed);
  assert.equal(execute([NATIVE, 'genfens 3 seed 7 book missing.epd']).status, 1);
  assert.match(printed, /^(info string genfens (\w+\/){7}\w+ [wb] \S+ \S+ \d+ \d+\n){3}$/);
});
