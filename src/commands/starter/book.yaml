title: My measured book
