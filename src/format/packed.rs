//! Numbers, texts and lists in few bytes, for links and stamps.

#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn optional(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| u64::from(number) + 1));
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend_from_slice(text.as_bytes());
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len() as u64);
        items.iter().for_each(|item| write(self, item));
    }

    pub fn pairs(&mut self, pairs: &[(u32, u32)]) {
        self.list(pairs, |writer, &(first, second)| {
            writer.number(first.into());
            writer.number(second.into());
        });
    }
}

/// Gives `None` where the bytes are cut off or damaged.
pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    pub fn small(&mut self) -> Option<u32> {
        self.number()?.try_into().ok()
    }

    pub fn optional(&mut self) -> Option<Option<u32>> {
        Some(self.small()?.checked_sub(1))
    }

    pub fn text(&mut self) -> Option<String> {
        let length = self.small()? as usize;
        Some(str::from_utf8(self.bytes(length)?).ok()?.into())
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.small()? {
            items.push(read(self)?);
        }
        Some(items)
    }

    pub fn pairs(&mut self) -> Option<Vec<(u32, u32)>> {
        self.list(|reader| Some((reader.small()?, reader.small()?)))
    }
}
