display: "The Crypt"
