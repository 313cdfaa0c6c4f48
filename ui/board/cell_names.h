#pragma once

#include "ui/board/names/cell_names.h"
