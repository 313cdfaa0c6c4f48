#pragma once

#include "storage/record/record.h"

#include <QDialog>

namespace gridfire::ui::app {

/// The rules of both games, open at one of them.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(storage::GameKind first, QWidget* parent);
};

void showAbout(QWidget* parent);

} // namespace gridfire::ui::app
