package main

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"numberhunt/internal/text/words/po"
)

// A source is package words, parsed and typed.
type source struct{ *packages.Package }

// contexts are the types of messages, and the context that each type gives.
var contexts = map[string]string{"words.Text": "", "words.warningText": "warning", "words.causeText": "cause"}

// A template of only placeholders and signs, such as "{0} – {1}", is the same in every language.
var translatable = regexp.MustCompile(`[\pL%]`)

// messagesIn lists the messages in the order of the source, each with the comments on its declarations.
func messagesIn(folder string) ([]po.Entry, error) {
	loaded, err := packages.Load(&packages.Config{Dir: folder, Mode: packages.LoadSyntax}, ".")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		return nil, errors.Join(errors.New("package words does not compile"), err)
	}
	s := source{loaded[0]}
	var messages []po.Entry
	for _, file := range s.Syntax {
		for _, declaration := range file.Decls {
			for _, m := range s.declaredBy(declaration) {
				i := slices.IndexFunc(messages, func(known po.Entry) bool { return known.ID == m.ID && known.Context == m.Context })
				switch {
				case i < 0:
					messages = append(messages, m)
				case messages[i].Plural != m.Plural:
					return nil, fmt.Errorf("%q is used with and without a count; give one a context", m.ID)
				default:
					messages[i].Notes = slices.Compact(append(messages[i].Notes, m.Notes...))
				}
			}
		}
	}
	return messages, nil
}

func (s source) declaredBy(declaration ast.Decl) (messages []po.Entry) {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		return s.under(d, d.Doc)
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			if value, ok := spec.(*ast.ValueSpec); ok {
				messages = append(messages, s.under(value, cmp.Or(value.Comment, value.Doc, d.Doc))...)
			}
		}
	}
	return messages
}

func noteOf(comment *ast.CommentGroup) []string {
	if comment == nil {
		return nil
	}
	return []string{strings.Join(strings.Fields(comment.Text()), " ")}
}

// commentBeside is the one that ends a message's line, as on a row of a table. It may be nil.
func (s source) commentBeside(message ast.Node) *ast.CommentGroup {
	at := s.Fset.Position(message.Pos())
	for _, file := range s.Syntax {
		for _, comment := range file.Comments {
			if beside := s.Fset.Position(comment.Pos()); beside.Filename == at.Filename && beside.Line == at.Line {
				return comment
			}
		}
	}
	return nil
}

func (s source) under(root ast.Node, comment *ast.CommentGroup) (messages []po.Entry) {
	notes := noteOf(comment)
	plurals := map[ast.Expr]ast.Expr{} // by their singulars
	taken := map[ast.Expr]bool{}
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.CallExpr:
			if types.ExprString(node.Fun) == "plural" {
				plurals[node.Args[0]], taken[node.Args[1]] = node.Args[1], true
			}
		case *ast.BasicLit:
			if m, ok := s.message(node); ok && !taken[node] {
				other, _ := s.message(plurals[node])
				m.Notes, m.Plural = slices.Compact(slices.Concat(notes, noteOf(s.commentBeside(node)))), other.ID
				messages = append(messages, m)
			}
		}
		return true
	})
	return messages
}

func (s source) message(expression ast.Expr) (m po.Entry, ok bool) {
	typed := s.TypesInfo.Types[expression]
	if typed.Value == nil {
		return m, false
	}
	m.Context, ok = contexts[path.Base(typed.Type.String())]
	if !ok {
		return m, false
	}
	text := constant.StringVal(typed.Value)
	m.ID = text
	if context, id, found := strings.Cut(text, "|"); found {
		m.Context, m.ID = context, id
	}
	return m, translatable.MatchString(text)
}
