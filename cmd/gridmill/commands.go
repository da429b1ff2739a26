package main

import (
	"context"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/pipeline"
)

// A command is one of gridmill's jobs, with its help and its flags.
type command struct {
	name        string
	usage       string // its line in the list of commands
	synopsis    string
	description string
	flags       []flag

	argument    string  // what its one argument is; empty if it does not take exactly one
	choices     choices // of that argument
	takesSbatch bool    // the words after -- are for sbatch, and are no paths

	// read, if set, fills in the request in place of readFlags.
	read func(*cli.Context, *request) error
	run  func(context.Context, *console, *request) error
}

// allCommands lists the commands in the order of the help.
// It is a function because completion, which is one of them, lists them too.
func allCommands() []*command {
	return []*command{
		&solveCommand,
		&showCommand,
		&verifyCommand,
		&validateCommand,
		&generateCommand,
		&mergeCommand,
		&submitCommand,
		&reportCommand,
		&examplesCommand,
		&kindsCommand,
		&recipesCommand,
		completionCommand(),
	}
}

// dispatch runs the command that the arguments name.
func dispatch(ctx context.Context, con *console, args []string) error {
	r := &request{options: pipeline.Options{Stdin: con.stdin, Stdout: con.stdout}}
	app := newApp(con)
	help := "gridmill --help"

	// A command's error goes round the library, so that any error from the library is one in the command line.
	var commandErr error
	var words commandWords
	for _, cmd := range allCommands() {
		defined := cmd.define(func(c *cli.Context) error {
			commandErr = cmd.execute(c, con, r, words)
			return nil
		})
		// The library is slow to take in flags, and needs them only for a command that is run or explained.
		if slices.Contains(args, cmd.name) {
			defined.Flags = cmd.defineFlags()
		}
		app.Commands = append(app.Commands, defined)
		if len(args) > 1 && args[1] == cmd.name {
			words = sortWords(cmd, args[2:])
			args = slices.Concat(args[:2], words.flagsFirst())
			r.submission.Sbatch = words.sbatch
			help = "gridmill " + cmd.name + " --help"
		}
	}
	if err := app.RunContext(ctx, args); err != nil {
		if words.command == nil {
			words = sortMisplacedWords(args[1:])
		}
		message := strings.Replace(err.Error(), "flag provided but not defined: -", "there is no flag --", 1)
		return recordRefusal(words, usageErrorf("%s; see %s", message, help))
	}
	return commandErr
}

// recordRefusal writes the metrics of a wrong command line, so that a job with a mistyped flag does not seem well.
// It goes by the words, since the library gives no value once it has met a fault.
func recordRefusal(words commandWords, refusal error) error {
	if words.isOn(dryRunFlag) {
		return refusal
	}
	options := pipeline.Options{Out: words.valueOf(outFlag), Metrics: words.valueOf(metricsFlag), MetricsJob: words.valueOf(metricsJobFlag)}
	if words.command == &mergeCommand && len(words.paths) > 0 {
		options.Out = words.paths[0]
	}
	return pipeline.RecordFailure(options, refusal)
}

// newApp keeps the library from printing errors or exiting, which it would do in ways that the exit codes do not allow.
func newApp(con *console) *cli.App {
	return &cli.App{
		Name:                      "gridmill",
		Usage:                     "solve grid-puzzle datasets in bulk",
		UsageText:                 "gridmill COMMAND [PATH...] [options]",
		Description:               "Example:\n  gridmill examples puzzles\n  gridmill solve puzzles -o out",
		Flags:                     []cli.Flag{&cli.BoolFlag{Name: "version", Usage: "print the version", DisableDefaultText: true}},
		Action:                    func(c *cli.Context) error { return runWithoutCommand(c, con) },
		Writer:                    con.stdout,
		ErrWriter:                 con.stderr,
		DisableSliceFlagSeparator: true,
		OnUsageError:              returnUsageError,
		ExitErrHandler:            func(*cli.Context, error) {},
	}
}

func returnUsageError(_ *cli.Context, err error, _ bool) error { return err }

func runWithoutCommand(c *cli.Context, con *console) error {
	if c.Bool("version") {
		return con.print("gridmill " + pipeline.Version() + "\n")
	}
	var names []string
	for _, visible := range c.App.VisibleCommands() {
		names = append(names, visible.Name)
	}
	if c.Args().Present() {
		return usageErrorf("there is no command %q; the commands are %s", c.Args().First(), strings.Join(names, ", "))
	}
	return usageErrorf("name a command: %s", strings.Join(names, ", "))
}

func (cmd *command) defineFlags() (flags []cli.Flag) {
	for _, f := range cmd.flags {
		flags = append(flags, f.value.define(f))
	}
	return flags
}

// define describes the command to the library, all but its flags.
func (cmd *command) define(action cli.ActionFunc) *cli.Command {
	return &cli.Command{
		Name:            cmd.name,
		Usage:           cmd.usage,
		UsageText:       cmd.synopsis,
		Description:     cmd.description,
		Action:          action,
		HideHelpCommand: true, // a folder may be called help
		OnUsageError:    returnUsageError,
	}
}

// execute fills in the request from what the library parsed, and runs the command.
func (cmd *command) execute(c *cli.Context, con *console, r *request, words commandWords) error {
	if err := cmd.fill(c, r); err != nil {
		return recordRefusal(words, err)
	}
	warnOfIdleFlags(con, r, words)
	return cmd.run(c.Context, con, r)
}

func (cmd *command) fill(c *cli.Context, r *request) error {
	if cmd.argument == "" {
		r.options.Paths = c.Args().Slice()
	} else {
		r.argument = c.Args().First()
		if c.NArg() != 1 || r.argument == "" {
			return usageErrorf("%s takes one %s; see gridmill %[1]s --help", cmd.name, cmd.argument)
		}
	}
	var err error
	if cmd.read != nil {
		err = cmd.read(c, r)
	} else {
		err = readFlags(c, r, cmd.flags)
	}
	if err != nil {
		return &pipeline.UsageError{Cause: err}
	}
	return nil
}
