#pragma once

#include "ui/kit/page.h"

#include <QPushButton>

namespace gridfire::ui {

/// Makes its page emit backRequested(), when pressed or on Esc.
class BackButton : public QPushButton {
    Q_OBJECT

public:
    explicit BackButton(Page* page);
};

} // namespace gridfire::ui
