#pragma once

#include "ui/kit/widgets/page.h"

#include <QPushButton>

namespace gridfire::ui::kit {

/// Makes its page emit backRequested(), when pressed or on Esc.
class BackButton : public QPushButton {
    Q_OBJECT

public:
    explicit BackButton(Page* page);
};

} // namespace gridfire::ui::kit
