//! A CSV file, edited as in a spreadsheet.

/// The first row is the header. Any other is named by one of its cells.
pub struct Csv(pub Vec<Vec<String>>);

impl Csv {
    pub fn parse(file: impl AsRef<[u8]>) -> Self {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(file.as_ref());
        Self(reader.records().map(|record| record.unwrap().iter().map(String::from).collect()).collect())
    }

    pub fn row(&self, name: &str) -> usize {
        self.0.iter().position(|row| row.iter().any(|cell| cell == name)).unwrap()
    }

    fn column(&self, header: &str) -> Option<usize> {
        self.0[0].iter().position(|own| own == header)
    }

    pub fn get(&self, row: &str, header: &str) -> &str {
        &self.0[self.row(row)][self.column(header).unwrap()]
    }

    /// A column that is not there is added.
    pub fn set(mut self, row: &str, header: &str, text: &str) -> Self {
        if self.column(header).is_none() {
            self.0.iter_mut().for_each(|row| row.insert(0, String::new()));
            self.0[0][0] = header.into();
        }
        let (row, column) = (self.row(row), self.column(header).unwrap());
        self.0[row][column] = text.into();
        self
    }

    pub fn without(mut self, header: &str) -> Self {
        let column = self.column(header).unwrap();
        self.0.iter_mut().for_each(|row| drop(row.remove(column)));
        self
    }

    pub fn text(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.0.iter().for_each(|row| writer.write_record(row).unwrap());
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }
}
