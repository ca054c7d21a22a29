#pragma once

#include <QWidget>

class QDialog;

namespace quartet {

/// Dims a widget for as long as a dialog is open in front of it.
class ModalOverlay : public QWidget {
public:
    ModalOverlay(QWidget* covered, const QDialog* dialog);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace quartet
