"""Reading employers' mail: fetching and parsing it, tying it to an application, and saying what it is."""
