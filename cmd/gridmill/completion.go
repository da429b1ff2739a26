package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/gridmill/gridmill/solver"
)

func (s *session) completionCommand() *cli.Command {
	return &cli.Command{
		Name:        "completion",
		Usage:       "print a completion script for bash, zsh or fish",
		UsageText:   "gridmill completion bash|zsh|fish",
		Description: "Example:\n  source <(gridmill completion bash)",
		Action: func(c *cli.Context) error {
			shell, err := onlyArgument(c, "shell")
			switch {
			case err != nil:
				return err
			case shell == "bash":
				return s.print(bashCompletion(s.commands()))
			case shell == "zsh":
				return s.print("autoload -U +X compinit bashcompinit\n(( $+functions[compdef] )) || compinit\nbashcompinit\n" + bashCompletion(s.commands()))
			case shell == "fish":
				return s.print(fishCompletion(s.commands()))
			}
			return usage("there is no completion for %q; use bash, zsh or fish", shell)
		},
	}
}

// choices lists the values of a flag, or the arguments of a command, where they are few. It is "" for a path.
func choices(name string) string {
	switch name {
	case "kind", "generate":
		var kinds []string
		for _, kind := range solver.Kinds() {
			kinds = append(kinds, string(kind.Kind))
		}
		return strings.Join(kinds, " ")
	case "write":
		return "grids answers png none"
	case "answer-format":
		return "number directions judge drawing"
	case "format":
		return "text json jsonl csv"
	case "completion":
		return "bash zsh fish"
	}
	return strings.Join(solver.RuleValues(name), " ")
}

func dashed(flag cli.Flag) (names []string) {
	for _, name := range flag.Names() {
		names = append(names, "--"[:min(len(name), 2)]+name)
	}
	return names
}

func bashCompletion(commands []*cli.Command) string {
	var names []string
	var byFlag, byCommand strings.Builder
	seen := map[string]bool{}
	for _, command := range commands {
		flags := []string{"--help"}
		for _, flag := range command.Flags {
			if flags = append(flags, dashed(flag)...); choices(flag.Names()[0]) != "" && !seen[flag.Names()[0]] {
				seen[flag.Names()[0]] = true
				fmt.Fprintf(&byFlag, "    %s) offer=%q ;;\n", strings.Join(dashed(flag), "|"), choices(flag.Names()[0]))
			}
		}
		names = append(names, command.Name)
		fmt.Fprintf(&byCommand, "    %s) flags=%q; first=%q ;;\n", command.Name, strings.Join(flags, " "), choices(command.Name))
	}
	return fmt.Sprintf(`_gridmill() {
  local word=${COMP_WORDS[COMP_CWORD]} flags="--help --version" first= offer=
  case ${COMP_WORDS[1]} in
%s  esac
  case ${COMP_WORDS[COMP_CWORD-1]} in
%s  esac
  [ "$COMP_CWORD" -eq 1 ] && offer=%q
  [ "$COMP_CWORD" -eq 2 ] && offer=$first
  case $word in -*) offer=$flags ;; esac
  COMPREPLY=($(compgen -W "$offer" -- "$word"))
}
complete -o default -F _gridmill gridmill
`, byCommand.String(), byFlag.String(), strings.Join(names, " "))
}

func fishCompletion(commands []*cli.Command) string {
	var script strings.Builder
	for _, command := range commands {
		fmt.Fprintf(&script, "complete -c gridmill -n __fish_use_subcommand -f -a %s -d %q\n", command.Name, command.Usage)
		within := fmt.Sprintf("complete -c gridmill -n '__fish_seen_subcommand_from %s'", command.Name)
		if arguments := choices(command.Name); arguments != "" {
			fmt.Fprintf(&script, "%s -f -a %q\n", within, arguments)
		}
		for _, flag := range command.Flags {
			script.WriteString(within + " -l " + strings.Join(flag.Names(), " -s "))
			if values := choices(flag.Names()[0]); values != "" {
				fmt.Fprintf(&script, " -x -a %q", values)
			} else if _, isBool := flag.(*cli.BoolFlag); !isBool {
				script.WriteString(" -r")
			}
			script.WriteString("\n")
		}
	}
	return script.String()
}
