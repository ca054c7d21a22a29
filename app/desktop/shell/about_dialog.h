#pragma once

#include <QDialog>

namespace quartet {

/// What Quartet is, its version, and where it keeps the player's data.
class AboutDialog : public QDialog {
    Q_OBJECT

public:
    AboutDialog(const QString& dataFolder, QWidget* parent);
};

} // namespace quartet
