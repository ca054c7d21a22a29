#pragma once

#include <QWidget>

class QLabel;

namespace quartet {

/// "More options": a button that shows and hides what few players need.
class FoldOut : public QWidget {
    Q_OBJECT

public:
    explicit FoldOut(QWidget* content);

    /// Stands beside the button, so that nothing is chosen unseen.
    void setSummary(const QString& summary);

private:
    QLabel* summary_;
};

} // namespace quartet
