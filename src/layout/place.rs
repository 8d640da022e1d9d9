use super::TALL;

/// A rectangle in px from the table's top left, which is then turned about its middle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
    /// In degrees, clockwise.
    pub turn: f32,
}

impl Place {
    pub fn new(x: f32, y: f32, w: f32, h: f32) -> Place {
        Place { x, y, w, h, turn: 0.0 }
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn middle(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn holds(self, x: f32, y: f32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Takes a strip off the top, and returns it. The next three do the same at the other sides.
    pub fn cut_top(&mut self, h: f32) -> Place {
        (self.y, self.h) = (self.y + h, self.h - h);
        Place { y: self.y - h, h, ..*self }
    }

    pub fn cut_bottom(&mut self, h: f32) -> Place {
        self.h -= h;
        Place { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Place {
        (self.x, self.w) = (self.x + w, self.w - w);
        Place { x: self.x - w, w, ..*self }
    }

    pub fn cut_right(&mut self, w: f32) -> Place {
        self.w -= w;
        Place { x: self.right(), w, ..*self }
    }

    /// A place of this size, with the same middle.
    pub fn sized(self, w: f32, h: f32) -> Place {
        Place { x: self.x + (self.w - w) / 2.0, y: self.y + (self.h - h) / 2.0, w, h, ..self }
    }

    pub fn at_most(self, w: f32, h: f32) -> Place {
        self.sized(self.w.min(w), self.h.min(h))
    }

    pub fn inset(self, x: f32, y: f32) -> Place {
        self.sized(self.w - 2.0 * x, self.h - 2.0 * y)
    }

    pub fn moved(self, x: f32, y: f32) -> Place {
        Place { x: self.x + x, y: self.y + y, ..self }
    }

    pub fn turned(self, turn: f32) -> Place {
        Place { turn, ..self }
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Place {
        let step = (self.w + gap) / count as f32;
        Place { x: self.x + step * index as f32, w: step - gap, ..self }
    }

    pub fn row(self, index: usize, count: usize, gap: f32) -> Place {
        let step = (self.h + gap) / count as f32;
        Place { y: self.y + step * index as f32, h: step - gap, ..self }
    }

    /// One of `count` equal cells, in rows of `columns`. A short last row is centred.
    pub fn cell(self, index: usize, count: usize, columns: usize, gap: f32) -> Place {
        let row = index / columns;
        let missing = columns - columns.min(count - row * columns);
        let cell =
            self.row(row, count.div_ceil(columns), gap).column(index % columns, columns, gap);
        cell.moved(missing as f32 * (cell.w + gap) / 2.0, 0.0)
    }

    /// The largest card that fits.
    pub fn card(self) -> Place {
        let w = self.w.min(self.h / TALL);
        self.sized(w, w * TALL)
    }

    pub fn square(self) -> Place {
        self.at_most(self.h, self.w)
    }

    /// The upright rectangle that it covers. A card's slight slant is not counted.
    pub fn bounds(self) -> Place {
        let is_sideways = (45.0..135.0).contains(&self.turn.abs());
        if is_sideways { self.sized(self.h, self.w) } else { self }.turned(0.0)
    }

    /// Where it lands when `pivot` is turned by its own `turn`, and takes it along.
    pub fn turned_with(self, pivot: Place) -> Place {
        let ((x, y), (pivot_x, pivot_y)) = (self.middle(), pivot.middle());
        let (dx, dy, (sin, cos)) = (x - pivot_x, y - pivot_y, pivot.turn.to_radians().sin_cos());
        let moved = self.moved(dx * cos - dy * sin - dx, dx * sin + dy * cos - dy);
        moved.turned(self.turn + pivot.turn)
    }
}
