#pragma once

#include "common/storage/store_problem.h"

#include <QWidget>

#include <functional>

class QLabel;

namespace quartet {

/// Tells the player about a problem without getting in the way. Hidden until there is one.
class NoticeBanner : public QWidget {
    Q_OBJECT

public:
    NoticeBanner();

    void showProblem(const StoreProblem& problem, const DataFolder& folder);
    void showUnplayableSave(const QString& cause);

    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The text is asked for again when the language changes.
    void showNotice(std::function<QString()> text);

    std::function<QString()> text_ = [] { return QString(); };
    QLabel* label_;
};

} // namespace quartet
