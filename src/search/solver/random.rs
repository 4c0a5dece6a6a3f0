//! Visual C++'s `rand`, so that a seed gives the board that the lecture's readers get.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Random(u32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed)
    }

    /// `rand() % bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(214_013).wrapping_add(2_531_011);
        (self.0 >> 16 & 0x7fff) as usize % bound
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_one_gives_the_numbers_of_visual_cpp() {
        let mut random = Random::new(1);
        assert_eq!(
            [(); 4].map(|()| random.below(0x8000)),
            [41, 18467, 6334, 26500]
        );
    }
}
