#pragma once

#include "record/record.h"

#include <QDialog>

namespace gridfire::ui::shell {

/// The rules of both games, open at one of them.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(storage::GameKind first, QWidget* parent);
};

void showAbout(QWidget* parent);

} // namespace gridfire::ui::shell
