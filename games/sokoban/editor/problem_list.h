#pragma once

#include "games/sokoban/editor/document.h"

#include <QWidget>

class QLabel;

namespace quartet::sokoban::editor {

/// Says in words whether a draft can be played, and what is wrong with it.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(const Document& document);

    static QString describe(const Problem& problem, const Survey& survey);

signals:
    /// A row was clicked, of a problem that has squares.
    void chosen(quartet::sokoban::editor::Problem::Kind kind);

private:
    class Row;

    void refresh();

    const Document& document_;
    QLabel* verdict_;
    QLabel* counts_;
    QLabel* allClear_;
    /// One for each kind of problem, hidden while the draft is free of it.
    std::vector<Row*> rows_;
};

} // namespace quartet::sokoban::editor
